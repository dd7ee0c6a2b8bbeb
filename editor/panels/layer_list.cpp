#include "editor/panels/layer_list.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"

#include <QGridLayout>
#include <QLabel>
#include <QRadioButton>
#include <QToolButton>

namespace editor {

LayerList::LayerList(const std::shared_ptr<Layers>& layers) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    auto* const content = new QWidget;
    auto* const grid = new QGridLayout(content);
    grid->setContentsMargins(10, 0, 6, 0);
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    for (int row = 0; row < static_cast<int>(layers->count()); ++row) {
        const std::size_t index = layers->count() - 1 - static_cast<std::size_t>(row);
        const QString name = (*layers)[index].name;
        QRadioButton* const current =
            index < layers->planeCount() ? new QRadioButton(withoutMnemonics(name)) : nullptr;
        if (current != nullptr) {
            connect(current, &QRadioButton::clicked, this, [layers, index] { layers->setCurrent(index); });
            grid->addWidget(current, row, 0);
        } else {
            QLabel* const label = plainLabel(name);
            label->setIndent(20);
            grid->addWidget(label, row, 0);
        }
        const auto addSwitch = [&](int column, const QString& text, const std::function<void()>& flip) {
            auto* const button = new QToolButton;
            button->setAutoRaise(true);
            button->setFixedSize(26, 19);
            button->setAccessibleName(text);
            button->setToolTip(editor::toolTip({}, text));
            connect(button, &QToolButton::clicked, this, flip);
            grid->addWidget(button, row, column);
            return button;
        };
        QToolButton* const eye = addSwitch(1, tr("Hide or show %1").arg(name), [layers, index] {
            layers->setHidden(index, !(*layers)[index].hidden);
        });
        QToolButton* const lock = addSwitch(2, tr("Lock or unlock %1").arg(name), [layers, index] {
            layers->setLocked(index, !(*layers)[index].locked);
        });
        const auto follow = [layers, index, current, eye, lock] {
            eye->setIcon(icon((*layers)[index].hidden ? "eye-off" : "eye"));
            lock->setIcon((*layers)[index].locked
                              ? icon("lock")
                              : QIcon(icon("unlock").pixmap(QSize(16, 16), lock->devicePixelRatioF(),
                                                            QIcon::Disabled)));
            if (current != nullptr && layers->current() == index) {
                current->setChecked(true);
            }
        };
        connect(layers.get(), &Layers::changed, this, follow);
        follow();
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(content);
}

} // namespace editor
