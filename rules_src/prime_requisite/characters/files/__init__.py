"""Reading character files, whether a program wrote them or a person did."""
