#include "editor/games/gruntz/replace_objects_dialog.h"

#include "editor/art/icons.h"
#include "editor/common/words.h"
#include "editor/games/gruntz/map_canvas.h"
#include "libmaze/gruntz/edit/replacing.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/areas.h"
#include "libmaze/gruntz/objects/decorations.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace editor::gruntz {
namespace {

class ReplaceObjectsDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(editor::gruntz::ReplaceObjectsDialog)

public:
    explicit ReplaceObjectsDialog(MapCanvas& canvas) : QDialog(&canvas), canvas_(canvas) {
        setWindowTitle(tr("Find and Replace Objects"));
        find_->setObjectName(QStringLiteral("find"));
        replacement_->setObjectName(QStringLiteral("replacement"));
        for (QComboBox* const box : {find_, replacement_}) {
            box->setIconSize({20, 20});
            box->setMaxVisibleItems(14);
        }
        inSelection_->setEnabled(canvas.hasSelection());
        inSelection_->setChecked(canvas.objectsInSelection().size() > 1);
        auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        select_ = buttons->addButton(tr("&Select All"), QDialogButtonBox::ActionRole);
        replace_ = buttons->addButton(tr("Replace &All"), QDialogButtonBox::AcceptRole);
        auto* const form = new QFormLayout(this);
        form->setVerticalSpacing(10);
        form->addRow(tr("&Find"), find_);
        form->addRow(tr("&Replace with"), replacement_);
        form->addRow(QString(), inSelection_);
        form->addRow(buttons);
        replace_->setDefault(true);

        connect(inSelection_, &QCheckBox::toggled, this, &ReplaceObjectsDialog::listKinds);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, &ReplaceObjectsDialog::replaceAll);
        connect(select_, &QPushButton::clicked, this, [this] {
            canvas_.box().putAway();
            canvas_.selectObjects(found(), Selection::Combine::Replace);
            accept();
        });
        listReplacements();
        listKinds();
    }

private:
    QIcon iconFor(const maze::gruntz::Object& object) const {
        return lazyIcon(
            [&art = canvas_.mapArt(), object](int pixels) { return art.picture(object, pixels); });
    }

    const std::vector<std::size_t>& found() const { return kinds_.at(find_->currentData().toString()); }

    void listReplacements() {
        using namespace maze::gruntz;
        const auto add = [this](const Object& object, const maze::Text& label) {
            replacements_.push_back(object);
            replacement_->addItem(iconFor(object), toQString(label));
        };
        for (const Prototype& prototype : prototypes()) {
            if (existsInArea(logicOf(prototype.object), canvas_.level().area())) {
                add(prototype.object, prototype.label);
            }
        }
        for (const std::string& name : sceneryNames(canvas_.level().survey())) {
            add(makeObject(Logic::EyeCandy, name, {}), nameOfResource(name));
        }
    }

    void listKinds() {
        const Level& level = canvas_.level();
        const std::vector<std::size_t> selection = canvas_.objectsInSelection();
        kinds_.clear();
        for (std::size_t index = 0; index < level.objectCount(); ++index) {
            if (!inSelection_->isChecked() || std::ranges::binary_search(selection, index)) {
                kinds_[toQString(kindOfObject(level.objects()[index], level.survey()))].push_back(index);
            }
        }
        find_->clear();
        for (const auto& [kind, objects] : kinds_) {
            find_->addItem(iconFor(level.objects()[objects.front()]),
                           tr("%1 (%2)").arg(kind, QString::number(objects.size())), kind);
            if (selection.size() == 1 && std::ranges::binary_search(objects, selection.front())) {
                find_->setCurrentIndex(find_->count() - 1);
            }
        }
        select_->setEnabled(!kinds_.empty());
        replace_->setEnabled(!kinds_.empty());
    }

    void replaceAll() {
        const maze::gruntz::Object& fresh =
            replacements_[static_cast<std::size_t>(replacement_->currentIndex())];
        canvas_.edit(tr("Replace Objects"),
                     [&](maze::gruntz::Draft& draft) { return replaceObjects(draft, found(), fresh); });
        accept();
    }

    MapCanvas& canvas_;
    QComboBox* find_ = new QComboBox;
    QComboBox* replacement_ = new QComboBox;
    QCheckBox* inSelection_ = new QCheckBox(tr("Only in the s&election"));
    QPushButton* select_ = nullptr;
    QPushButton* replace_ = nullptr;
    std::map<QString, std::vector<std::size_t>> kinds_;
    std::vector<maze::gruntz::Object> replacements_;
};

} // namespace

void askToReplaceObjects(MapCanvas& canvas) {
    ReplaceObjectsDialog(canvas).exec();
}

} // namespace editor::gruntz
