lists: {}
