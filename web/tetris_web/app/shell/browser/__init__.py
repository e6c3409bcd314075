"""What the page needs of the browser beyond the binding: storage, links, files and workers."""
