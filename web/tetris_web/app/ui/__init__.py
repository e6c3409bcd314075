"""What features share on the screen: a game and its boards, cards, the viewer and dialogs."""
