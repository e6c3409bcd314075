"""These helpers are shared by the tests and the benchmarks. None of them is a test."""
