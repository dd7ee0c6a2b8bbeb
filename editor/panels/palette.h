#pragma once

#include <QIcon>
#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace editor {

/// Things to place, in groups, with a search field above and the name and use of the current one below.
class Palette : public QWidget {
    Q_OBJECT

public:
    struct Entry {
        QIcon icon;
        QString label;
        QString help;
        /// Those of a group stand together.
        QString group = {};
        /// How it stands in the file. A search finds this too.
        QString code = {};
    };

    explicit Palette(const QString& searchHint);

    void setEntries(std::vector<Entry> entries);
    void setCurrent(std::size_t index);
    /// For when what is in hand is none of the entries.
    void setCurrent(Entry other);

Q_SIGNALS:
    void taken(std::size_t index);
    /// An entry was taken in a way that calls for using it next.
    void chosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fill();
    void follow();
    void take(const QListWidgetItem* item);
    void describe(std::optional<std::size_t> index);

    std::vector<Entry> entries_;
    std::optional<std::size_t> current_;
    Entry other_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* picture_;
    QLabel* name_;
    QLabel* help_;
};

} // namespace editor
