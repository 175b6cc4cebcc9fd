# What inference tells a file's owner.
report-derived = Took { $columns } from { $sources }.
report-need = A wish of the need { $need } is left out: { $problem }.
