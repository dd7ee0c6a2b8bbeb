#pragma once

#include <QTextBrowser>

namespace editor {

/// Shows the manual that is installed with the program.
class ManualWindow : public QTextBrowser {
    Q_OBJECT

public:
    /// Brings up the one that `parent` has, or makes it.
    static void showFor(QWidget* parent);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;

private:
    explicit ManualWindow(QWidget* parent);
    void dressUp();
};

} // namespace editor
