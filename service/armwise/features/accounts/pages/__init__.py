"""The pages for one's own account, and for administering users."""
