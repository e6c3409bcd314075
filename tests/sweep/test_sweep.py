"""Every entry of the catalogue passes every check, on every device."""

import pytest

from tests.sweep.catalogue import TRIPS
from tests.sweep.checks import console_errors, faults_of
from tests.sweep.walk import walk


@pytest.mark.parametrize("trip", TRIPS, ids=lambda trip: trip.__name__)
def test_every_entry_can_be_used_and_read(visitor, trip, node_modules):
    faults = []
    try:
        for entry, (width, height) in walk(visitor, trip):
            found = faults_of(visitor, entry, node_modules)
            faults += [f"{entry.name} at {width} × {height}: {fault}" for fault in found]
    finally:  # a dead button also stops the trip, and the faults before that say why
        if faults := faults + console_errors(visitor):
            pytest.fail("\n".join(faults), pytrace=False)
