#pragma once

#include <QDialog>

#include <optional>
#include <span>

class QLineEdit;
class QTreeWidget;

namespace editor {

/// A list that narrows as one types.
class QuickPick : public QDialog {
    Q_OBJECT

public:
    struct Item {
        QString text;
        QString detail;
    };

    /// The index of the item that was chosen.
    static std::optional<std::size_t> ask(QWidget* parent, const QString& title, std::span<const Item> items);
    /// Only for reading.
    static void browse(QWidget* parent, const QString& title, std::span<const Item> items);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QuickPick(QWidget* parent, const QString& title, std::span<const Item> items);
    void narrow();

    QLineEdit* search_;
    QTreeWidget* list_;
};

} // namespace editor
