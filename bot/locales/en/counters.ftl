# Karma, money, and whatever else a sheet counts.

stat-counters = Counters
counter-karma = Karma
counter-nuyen = Nuyen
counter-eurodollars = Eurodollars

event-counters-changed = { $name }: { $changes }.

refusal-too-many-counters = A sheet holds at most { $limit } counters. Take one off in the Edit form first.
refusal-counter-too-high = A counter goes no higher than { $limit }.
refusal-below-zero = “{ $text }” would take a rating of { $value } below 0.
refusal-counter-below-zero = { $counter }: { $amount } cannot be taken from { $value }.
refusal-for-character = { $name } · { $cause }
refusal-counter-not-whole = “{ $text }”: a counter is a whole number.

## As they are typed

written-counters = counters, trackers
written-counter-karma = karma, current karma, available karma, unspent karma, karma left, karma balance, karma pool, banked karma
written-counter-nuyen = nuyen, ¥
written-counter-eurodollars = eurodollars, eurobucks, eddies, eb, €$
# Before a sum whose currency is named.
written-money = money, cash, funds, credstick, balance, wallet, savings, purse, bank, credits
