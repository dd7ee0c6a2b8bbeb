#pragma once

#include "editor/document/layers.h"

#include <QScrollArea>

namespace editor {

/// A row for each layer, front first, with switches to hide and lock it. A click on a plane makes it current.
class LayerList : public QScrollArea {
    Q_OBJECT

public:
    explicit LayerList(const std::shared_ptr<Layers>& layers);
};

} // namespace editor
