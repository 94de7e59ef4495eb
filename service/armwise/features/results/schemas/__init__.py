"""What the API says of looks and the analysis."""
