#include "editor/canvas/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace editor {
namespace {

constexpr const char* fragmentMimeType = "application/x-mazewright-fragment+json";

} // namespace

void copyToClipboard(const maze::Fragment& fragment, const QString& text) {
    auto* const mime = new QMimeData;
    mime->setText(text);
    mime->setData(fragmentMimeType, QByteArray::fromStdString(jsonFormOf(fragment)));
    QGuiApplication::clipboard()->setMimeData(mime);
}

std::optional<maze::Fragment> fragmentOnClipboard(const maze::Game& game) {
    const QMimeData* const mime = QGuiApplication::clipboard()->mimeData();
    if (mime == nullptr) {
        return std::nullopt;
    }
    auto fragment = maze::readFragment(mime->data(fragmentMimeType).toStdString());
    if (!fragment || fragment->game != game.id()) {
        return std::nullopt;
    }
    return std::move(*fragment);
}

std::string textOnClipboard() {
    return QGuiApplication::clipboard()->text().toStdString();
}

} // namespace editor
