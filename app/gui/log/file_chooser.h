#pragma once

#include "app/gui/log/job_search.h"

#include <QWidget>

namespace culprit {
struct Analysis;
}

namespace culprit::gui {

class FilteredList;

/// Names the file that is shown, and drops down a list of all, with their failures and matches, to type into.
class FileChooser : public QWidget {
    Q_OBJECT

public:
    /// `search` must outlive it.
    explicit FileChooser(const JobSearch& search, QWidget* parent = nullptr);

    /// `analysis` may be null.
    void setFiles(JobFiles files, const Analysis* analysis);
    void setCurrentFile(FileId file);
    /// The name of the file shown, with its failures if the job has several files.
    QString currentText() const;
    void showList();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void chosen(culprit::FileId file);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::size_t count() const { return m_files ? m_files->size() : 0; }
    void makeList();

    const JobSearch& m_search;
    JobFiles m_files;
    std::vector<int> m_failureCounts;
    FileId m_current{};
    FilteredList* m_list = nullptr;
};

} // namespace culprit::gui
