#pragma once

#include "rows/row_list.h"

#include <QPointer>

namespace whatif::ui {

// The steps with their results. They are edited, reordered, switched off and removed here, by mouse or by key.
class StepList : public RowList {
    Q_OBJECT

public:
    explicit StepList(Document& document);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showSteps();
    bool pressesControl(QPoint position) const;
    void toggleStep(int row);
    void moveStep(int from, int to);
    void editStep(int row);

    bool m_followsEnd = false;
    QPoint m_pressedAt;
    int m_pressedRow = -1;
    int m_dropBefore = -1; // during a drag
    QPointer<QWidget> m_editor;
};

} // namespace whatif::ui
