#pragma once

#include "core/triage/digest.h"

namespace culprit::triage {

/// Whether the document begins like a JSON report, and not like a log of JSON records.
bool isSavedReport(const Document& document);

/// Reads a JSON report of this or an earlier release. Nothing if the document is none; InputError if it is a damaged
/// one. Signatures are made again, so that they match those of today's logs.
std::optional<JobDigest> readSavedReport(const Document& document);

} // namespace culprit::triage
