"""What the scores and the effects are made with."""
