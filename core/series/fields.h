#pragma once

#include "core/series/series.h"

namespace culprit::series {

/// A number in a line, with the words around it. The views are into the line, or into its table's header.
struct Field {
    std::string_view name; ///< may be empty
    std::string_view unit;
    double value = 0;
    double total = unknown; ///< of "12/500" or "12 of 500"
    bool assigned = false;  ///< more than a blank ties it to its name
    std::size_t start = 0;  ///< of its name in the line
};

/// Replaces `fields` by those of `text`, which may be written in any of these ways:
///
///     step 12/500 | loss 2.31 | mem 41.2GiB            {'loss': 2.31, 'grad_norm': nan}
///     12/500 [00:09<06:10, 1.3it/s, loss=2.31]         | train/loss | 2.31 |
///     (step, loss) = (12, 2.31)                        loss_G,loss_D= 2.31,0.4
void readFields(std::string_view text, std::vector<Field>& fields);

/// Whether `text` holds NaN or infinity as a word.
bool mentionsNonFinite(std::string_view text);

/// The header of a table whose rows are numbers:
///
///     Epoch   GPU_mem   box_loss
///     1/100      2.5G      1.214
class Columns {
public:
    /// Takes `text` as the header from now on, if it is one that names a loss.
    bool readHeader(std::string_view text);
    /// As readFields(), if `text` is a row.
    bool readRow(std::string_view text, std::vector<Field>& fields) const;

private:
    std::vector<std::string> m_names;
};

} // namespace culprit::series
