call-threshold = difficulté { $count }
