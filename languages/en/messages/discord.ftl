link-title = See it at { $host }
