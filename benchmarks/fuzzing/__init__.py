"""Make the spoilt input that benchmarks/fuzz.py feeds to each reader."""
