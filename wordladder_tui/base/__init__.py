"""The ground floor: errors, text, files, folders, phrases and the content loader."""
