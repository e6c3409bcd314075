"""Every finished game, by table: lists, charts of progress, and a spreadsheet."""
