"""The queries behind the reports. `billing.reports` turns their rows into figures, pages and files."""
