"""Problems that need a person: the Loose ends queue, the hourly check of our promises, and posts to Slack."""
