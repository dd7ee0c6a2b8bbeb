#include "editor/panels/property_sheet.h"

#include "editor/art/icons.h"
#include "editor/art/theme.h"
#include "editor/common/words.h"

#include <QKeyEvent>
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

} // namespace

PropertySheet::PropertySheet(Document& document, PictureSource pictures)
    : document_(document), pictures_(std::move(pictures)) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    connect(&document, &Document::changed, this, &PropertySheet::documentChanged);
    syncSections();
}

void PropertySheet::documentChanged(Document::Aspect aspect) {
    // Sections follow along with the problems: later, when no editor is in the middle of a call.
    if (aspect == Document::Aspect::Problems) {
        syncSections();
    }
    for (const Section& section : sections_) {
        if (section.form != nullptr && aspect == Document::Aspect::Level) {
            section.form->refresh();
        } else if (section.form != nullptr && aspect == Document::Aspect::Problems) {
            section.form->markProblems(document_.problems());
        }
    }
}

void PropertySheet::syncSections() {
    std::vector<Section> wanted;
    for (maze::Field& field : document_.level().fields()) {
        if (wanted.empty() || wanted.back().group.id != field.group.id) {
            wanted.push_back({field.group, {}});
        }
        wanted.back().fields.push_back(std::move(field));
    }
    const auto sameKeys = [](const Section& a, const Section& b) {
        return std::ranges::equal(a.fields, b.fields, {}, &maze::Field::key, &maze::Field::key);
    };
    if (!std::ranges::equal(sections_, wanted, sameKeys)) {
        rebuild(std::move(wanted));
        return;
    }
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        // A group unfolds when it starts to matter, as when the first ghost of a kind is placed.
        if (!std::exchange(sections_[i].group.prominent, wanted[i].group.prominent) &&
            wanted[i].group.prominent) {
            sections_[i].header->setChecked(true);
        }
    }
}

void PropertySheet::rebuild(std::vector<Section> sections) {
    std::map<std::string, bool> unfolded;
    for (const Section& section : sections_) {
        unfolded[section.group.id] = section.header->isChecked();
    }
    const int scrolled = verticalScrollBar()->value();
    if (QWidget* const old = takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    sections_ = std::move(sections);

    auto* const content = new QWidget;
    auto* const layout = new QVBoxLayout(content);
    layout->setContentsMargins(6, 0, 6, 6);
    layout->setSpacing(2);
    labelWidth_ = 0;
    for (Section& section : sections_) {
        section.header = new SectionHeader(toQString(section.group.label));
        layout->addWidget(section.header);
        connect(section.header, &QToolButton::toggled, this,
                [this, &section](bool on) { setUnfolded(section, on); });
        if (section.group.prominent) {
            labelWidth_ = std::max(labelWidth_, FieldForm::labelWidthFor(section.fields, fontMetrics()));
        }
    }
    layout->addStretch();
    setWidget(content);
    setFocusProxy(sections_.empty() ? nullptr : sections_.front().header);
    for (const Section& section : sections_) {
        section.header->setChecked(unfolded.emplace(section.group.id, section.group.prominent).first->second);
    }
    verticalScrollBar()->setValue(scrolled);
}

void PropertySheet::setUnfolded(Section& section, bool unfolded) {
    if (section.form == nullptr) {
        const auto set = [this](const maze::Field& field, const std::string& value) {
            // The clicks on a number's arrows are one step.
            const bool stepwise = field.kind == maze::FieldKind::Integer && field.choices.empty();
            document_.apply({tr("Set %1").arg(toQString(field.label)),
                             [&](maze::Level& level) { return level.editValue(field.key, value); },
                             std::nullopt, stepwise ? toQString(field.key) : QString()});
        };
        section.form = new FieldForm(
            section.fields, {[this](const std::string& key) { return document_.level().value(key); }, set},
            pictures_, widget());
        section.form->setContentsMargins(4, 2, 0, 6);
        section.form->setLabelWidth(labelWidth_);
        section.form->markProblems(document_.problems());
        auto* const layout = static_cast<QVBoxLayout*>(widget()->layout());
        layout->insertWidget(layout->indexOf(section.header) + 1, section.form);
        QWidget* previous = section.header;
        for (const maze::Field& field : section.fields) {
            QWidget* const next = section.form->widgetFor(field.key);
            setTabOrder(std::exchange(previous, next), next);
        }
    }
    section.form->setVisible(unfolded);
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

QWidget* PropertySheet::reveal(std::string_view key) {
    for (const Section& section : sections_) {
        if (std::ranges::find(section.fields, key, &maze::Field::key) != section.fields.end()) {
            section.header->setChecked(true);
            // Lay out now, or the field would not have its place yet.
            widget()->resize(widget()->width(),
                             std::max(viewport()->height(), widget()->sizeHint().height()));
            widget()->layout()->activate();
            QWidget* const field = section.form->widgetFor(key);
            ensureVisible(0, field->mapTo(widget(), field->rect().center()).y(), 0, viewport()->height() / 3);
            return field;
        }
    }
    return nullptr;
}

} // namespace editor
