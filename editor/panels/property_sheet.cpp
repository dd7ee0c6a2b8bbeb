#include "editor/panels/property_sheet.h"

#include "editor/art/icons.h"
#include "editor/art/theme.h"
#include "editor/common/words.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace editor {
namespace {

/// A heading that folds what is below it.
class SectionHeader final : public QToolButton {
public:
    explicit SectionHeader(const QString& title) {
        setText(withoutMnemonics(title));
        setCheckable(true);
        setFont(scaledFont(font(), 1, QFont::DemiBold));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(fontMetrics().height() + 12);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? palette().highlight().color() : QColor(Qt::transparent));
        painter.setBrush(
            mixed(palette().window().color(), palette().windowText().color(), underMouse() ? 0.11F : 0.06F));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 1.5, -0.5, -1.5), 4, 4);
        editor::icon(isChecked() ? "chevron-down" : "chevron-right")
            .paint(&painter, QRect(4, 0, 14, height()));
        painter.setPen(palette().windowText().color());
        painter.drawText(rect().adjusted(22, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic, text());
    }
};

void collectTabStops(const QLayout& layout, QWidgetList& stops) {
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* const item = layout.itemAt(index);
        QWidget* const widget = item->widget();
        if (widget != nullptr && (!widget->isVisible() || !widget->isEnabled())) {
            continue;
        }
        const QLayout* const inner = widget != nullptr ? widget->layout() : item->layout();
        if (inner != nullptr) {
            collectTabStops(*inner, stops);
        } else if (widget != nullptr && (widget->focusPolicy() & Qt::TabFocus) != 0) {
            stops << widget;
        }
    }
}

} // namespace

PropertySheet::PropertySheet(Document& document, FieldServices services)
    : document_(document), subject_(document), services_(std::move(services)) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    connect(&document, &Document::changed, this, &PropertySheet::documentChanged);
    syncTimer_.setSingleShot(true);
    connect(&syncTimer_, &QTimer::timeout, this, &PropertySheet::syncSections);
    syncSections();
}

void PropertySheet::documentChanged(Document::Aspect aspect) {
    if (aspect == Document::Aspect::Problems) {
        markProblems();
    } else if (aspect != Document::Aspect::File) {
        // Later, when no editor is in the middle of a call.
        syncTimer_.start(0);
    }
}

void PropertySheet::markProblems() {
    std::vector<const maze::Problem*> own;
    for (const maze::Problem& problem : document_.problems()) {
        if (!problem.place.field.empty() && subject_.concerns(problem.place)) {
            own.push_back(&problem);
        }
    }
    for (const Section& section : sections_) {
        if (section.form != nullptr) {
            section.form->markProblems(own);
        }
    }
}

FieldEditor* PropertySheet::focusedEditor() const {
    for (const Section& section : sections_) {
        for (const maze::Field& field : section.fields) {
            FieldEditor* const editor =
                section.form != nullptr ? section.form->editorFor(field.key) : nullptr;
            if (editor != nullptr &&
                (editor->widget() == window()->focusWidget() || editor->isBeingChosen())) {
                return editor;
            }
        }
    }
    return nullptr;
}

void PropertySheet::focusField(const std::string& key) {
    for (const Section& section : sections_) {
        if (const FieldEditor* const editor =
                section.form != nullptr ? section.form->editorFor(key) : nullptr) {
            editor->widget()->setFocus(Qt::OtherFocusReason);
        }
    }
}

void PropertySheet::syncSections() {
    syncTimer_.stop();
    std::vector<Section> wanted;
    for (maze::Field& field : subject_.fields()) {
        if (services_.complete) {
            services_.complete(field);
        }
        if (wanted.empty() || wanted.back().group.id != field.group.id) {
            wanted.push_back({field.group, {}});
        }
        wanted.back().fields.push_back(std::move(field));
    }
    const auto sameField = [](const maze::Field& a, const maze::Field& b) {
        return a.key == b.key && a.storedIn == b.storedIn &&
               std::ranges::equal(a.choices, b.choices, {}, &maze::Choice::value, &maze::Choice::value);
    };
    const auto sameSection = [&](const Section& a, const Section& b) {
        return std::ranges::equal(a.fields, b.fields, sameField);
    };
    if (name_ == nullptr || !std::ranges::equal(sections_, wanted, sameSection)) {
        const FieldEditor* const focused = focusedEditor();
        if (focused != nullptr && focused->isBeingChosen()) {
            constexpr int soonMs = 100;
            syncTimer_.start(soonMs);
            return;
        }
        const std::string focusedKey = focused != nullptr ? focused->field().key : "";
        rebuild(std::exchange(wanted, {}));
        focusField(focusedKey);
    }
    name_->setText(subject_.name());
    name_->setVisible(!name_->text().isEmpty());
    for (const Section& section : sections_) {
        if (section.form != nullptr) {
            section.form->refresh();
        }
    }
    markProblems();
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        // A group unfolds when it starts to matter, as when the first ghost of a kind is placed.
        const bool startsToMatter = wanted[i].group.prominent && !sections_[i].group.prominent;
        sections_[i].group.prominent = wanted[i].group.prominent;
        if (startsToMatter) {
            sections_[i].header->setChecked(true);
        }
    }
}

void PropertySheet::rebuild(std::vector<Section> sections) {
    const int scrolled = verticalScrollBar()->value();
    if (QWidget* const old = takeWidget()) {
        // What is typed in it must not reach whatever is selected now.
        for (QWidget* const child : old->findChildren<QWidget*>()) {
            child->blockSignals(true);
        }
        old->setParent(this);
        old->deleteLater();
    }
    sections_ = std::move(sections);

    auto* const content = new QWidget;
    auto* const layout = new QVBoxLayout(content);
    layout->setContentsMargins(6, 0, 6, 6);
    layout->setSpacing(2);
    name_ = plainLabel();
    name_->setFont(scaledFont(font(), 1.1, QFont::DemiBold));
    name_->setContentsMargins(4, 2, 0, 2);
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    name_->setWordWrap(true);
    layout->addWidget(name_);
    labelWidth_ = 0;
    for (Section& section : sections_) {
        section.header = new SectionHeader(toQString(section.group.label));
        layout->addWidget(section.header);
        if (section.group.label.empty()) {
            section.header->hide();
        }
        connect(section.header, &QToolButton::clicked, this,
                [this, &section](bool on) { unfolded_[section.group.id] = on; });
        connect(section.header, &QToolButton::toggled, this,
                [this, &section](bool on) { setUnfolded(section, on); });
        if (section.group.prominent) {
            labelWidth_ = std::max(labelWidth_, FieldForm::labelWidthFor(section.fields, fontMetrics()));
        }
    }
    layout->addStretch();
    setWidget(content);

    for (const Section& section : sections_) {
        const auto chosen = unfolded_.find(section.group.id);
        section.header->setChecked(chosen != unfolded_.end() ? chosen->second : section.group.prominent);
    }
    setFocusProxy(sections_.empty() || sections_.front().group.label.empty() ? firstField()
                                                                             : sections_.front().header);
    verticalScrollBar()->setValue(scrolled);
}

void PropertySheet::setUnfolded(Section& section, bool unfolded) {
    if (section.form == nullptr) {
        section.form =
            new FieldForm(section.fields,
                          {[this](const std::string& key) { return subject_.value(key); },
                           [this](const maze::Field& field, const std::string& value) { set(field, value); },
                           [this](const std::string& key) { return subject_.isMixed(key); },
                           [this](const maze::Field& field) { pick(field); }},
                          services_, widget());
        section.form->setContentsMargins(4, 2, 0, 6);
        section.form->setLabelWidth(labelWidth_);
        markProblems();
        auto* const layout = static_cast<QVBoxLayout*>(widget()->layout());
        layout->insertWidget(layout->indexOf(section.header) + 1, section.form);
    }
    section.form->setVisible(unfolded);
    Q_EMIT heightChanged();
}

bool PropertySheet::focusNextPrevChild(bool next) {
    // Editors come and go, so the order in which they were made is not the order in which they stand.
    QWidgetList stops;
    if (widget() != nullptr) {
        collectTabStops(*widget()->layout(), stops);
    }
    const QWidget* const focus = QApplication::focusWidget();
    const auto here = std::ranges::find_if(
        stops, [&](const QWidget* stop) { return stop == focus || stop->isAncestorOf(focus); });
    const qsizetype wanted = (here - stops.begin()) + (next ? 1 : -1);
    if (here == stops.end()) {
        return QScrollArea::focusNextPrevChild(next);
    }
    if (wanted < 0 || wanted == stops.size()) {
        Q_EMIT finished();
        return true;
    }
    ensureWidgetVisible(stops[wanted]);
    stops[wanted]->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void PropertySheet::set(const maze::Field& field, const std::string& value) {
    if (subject_.set(field, value)) {
        Q_EMIT edited(field.key, value);
    }
}

void PropertySheet::pick(const maze::Field& field) {
    const bool several = field.kind == maze::FieldKind::Cells;
    const QString prompt = several ? tr("%1: click tiles to add or remove them. Esc when done.")
                                   : tr("%1: click a tile, or press Esc.");
    services_.askCells({prompt.arg(toQString(field.label)), [this, field, several](maze::Cell cell) {
                            set(field, subject_.valueWith(field, cell));
                            return several;
                        }});
}

QWidget* PropertySheet::firstField() const {
    const bool unfolded = !sections_.empty() && sections_.front().form != nullptr;
    return unfolded ? sections_.front().form->editorFor(sections_.front().fields.front().key)->widget()
                    : nullptr;
}

void PropertySheet::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        Q_EMIT finished();
    } else {
        QScrollArea::keyPressEvent(event);
    }
}

void PropertySheet::commit() {
    for (const Section& section : sections_) {
        if (section.form != nullptr) {
            section.form->commit();
        }
    }
}

FieldEditor* PropertySheet::reveal(std::string_view key) {
    syncSections();
    for (const Section& section : sections_) {
        const auto found = std::ranges::find_if(section.fields,
                                                [&](const maze::Field& field) { return field.isAbout(key); });
        if (found != section.fields.end()) {
            section.header->setChecked(true);
            // Lay out now, or the field would not have its place yet.
            widget()->resize(widget()->width(),
                             std::max(viewport()->height(), widget()->sizeHint().height()));
            widget()->layout()->activate();
            FieldEditor* const editor = section.form->editorFor(found->key);
            const QWidget* const field = editor->widget();
            ensureVisible(0, field->mapTo(widget(), field->rect().center()).y(), 0, viewport()->height() / 3);
            return editor;
        }
    }
    return nullptr;
}

} // namespace editor
