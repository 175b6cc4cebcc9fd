## Mistakes in a model. What stands in `backticks` or "quotes" is written so in a model file.

model-no-products = the catalog has no products
model-attribute-count = the model has { $count } attributes, and needs 1 to { $most }
# `problem` is one of the messages below.
model-attribute = attribute { $column }: { $problem }
model-twice = it is listed twice
model-two-prices = another attribute is the price already
model-wrong-kind = `{ $key }` needs the kind { $kinds }
model-weight = `weight` must be from 1 to { $most }
model-unknown-topic = `topic` is neither a known one nor "other"
model-no-values = this kind needs `values`, in order
model-repeated-value = `values` repeats a value
model-one-end = `from` and `to` go together
model-empty-separator = `separator` is empty
model-no-conversion = `source_unit` does not convert to `unit`
model-free-but-no-price = only the price takes `zero_is_free`
model-not-positive = scale = "log" needs values above 0, and the column has { $value }
