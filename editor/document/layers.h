#pragma once

#include <QObject>

#include <vector>

namespace editor {

/// Which parts of an open level are shown and may be edited: its planes, back to front, and then whatever its
/// game draws on top. None of this is saved with the level.
class Layers : public QObject {
    Q_OBJECT

public:
    struct Layer {
        QString name;
        bool hidden = false;
        bool locked = false;
    };

    Layers(std::vector<Layer> layers, std::size_t planes, std::size_t current)
        : layers_(std::move(layers)), planes_(planes), current_(current) {}

    std::size_t count() const { return layers_.size(); }
    std::size_t planeCount() const { return planes_; }
    const Layer& operator[](std::size_t index) const { return layers_[index]; }
    bool isEditable(std::size_t index) const { return !layers_[index].hidden && !layers_[index].locked; }
    /// The plane that the tools paint on.
    std::size_t current() const { return current_; }
    /// Whether the other planes step back.
    bool highlightsCurrent() const { return highlights_; }

    void setCurrent(std::size_t plane) { set(current_, plane); }
    void setHidden(std::size_t index, bool hidden) { set(layers_[index].hidden, hidden); }
    void setLocked(std::size_t index, bool locked) { set(layers_[index].locked, locked); }
    void setHighlightsCurrent(bool on) { set(highlights_, on); }

    /// Why a layer cannot be edited.
    QString refusalFor(std::size_t index) const {
        return (layers_[index].hidden ? tr("“%1” is hidden. Show it in the Planes panel to edit it.")
                                      : tr("“%1” is locked. Unlock it in the Planes panel to edit it."))
            .arg(layers_[index].name);
    }

Q_SIGNALS:
    void changed();

private:
    template <typename T>
    void set(T& member, T value) {
        if (member != value) {
            member = value;
            Q_EMIT changed();
        }
    }

    std::vector<Layer> layers_;
    std::size_t planes_;
    std::size_t current_;
    bool highlights_ = false;
};

} // namespace editor
