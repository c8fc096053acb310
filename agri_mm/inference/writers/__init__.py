"""Result writers of the predict command."""
