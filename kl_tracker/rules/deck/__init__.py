"""The real deck, of which the record may know a part: cards as they are typed, entered and picked."""
