call-threshold = difficulty { $count }
