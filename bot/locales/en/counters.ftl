# Karma, money, and whatever else a sheet counts.

stat-counters = Counters
counter-karma = Karma
counter-nuyen = Nuyen
counter-eurodollars = Eurodollars

refusal-too-many-counters = A sheet holds at most { $limit } counters. Take one off in the Edit form first.
refusal-counter-too-high = A counter goes no higher than { $limit }.
refusal-below-zero = “{ $text }” would go below 0: there is only { $value }.
refusal-for-character = { $name }: { $cause }
refusal-counter-not-whole = “{ $text }”: a counter is a whole number.
