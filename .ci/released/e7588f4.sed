# 0.1.1

# `outcome_given` is gone. Call `outcome`, or compare your own count with `repetition_rule`.
s/outcome_given\((&position, &past), occurrences\)/outcome(\1)/
s/assert_eq!\(chess.outcome_given\(&start, &\[\], ([0-9])\), None\)/assert!(\1 < chess.repetition_rule(\&start).unwrap().1)/
s/chess.outcome_given\(&start, &\[\], ([0-9])\).unwrap\(\).is_draw\(\)/\1 >= chess.repetition_rule(\&start).unwrap().1/
