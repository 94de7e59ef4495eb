"""What every route and page is made of."""
