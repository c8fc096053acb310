"""Loading, traversing and validating configs."""
