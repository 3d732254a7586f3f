"""Making a character: from the first roll to a finished one."""
