"""Recording a restore from a backup, and entering the assignments that it lost."""
