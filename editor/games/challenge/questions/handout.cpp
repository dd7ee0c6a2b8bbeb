#include "editor/games/challenge/questions/handout.h"

#include "editor/common/words.h"
#include "editor/games/challenge/map_painter.h"
#include "libmaze/challenge/questions/worksheet.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPdfWriter>
#include <QScreen>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace editor::challenge {
namespace {

using maze::challenge::Worksheet;

/// All text goes in through a cursor, so that none is taken for markup.
class Pages {
    Q_DECLARE_TR_FUNCTIONS(editor::challenge::Pages)

public:
    Pages(QTextDocument& document, QString title)
        : document_(document), cursor_(&document), title_(std::move(title)) {}

    /// `room` is in centimetres.
    void addMap(const Maze& maze, MazeArt& art, QSizeF room) {
        startPart(tr("Map"));
        const maze::Area cells = maze.bounds().including(maze.bounds().origin);
        constexpr double largestCell = 3.5;
        constexpr double pixelsPerCentimetre = 120;
        const double cell =
            std::min({largestCell, room.width() / cells.size.width, room.height() / cells.size.height});
        startBlock(Qt::AlignHCenter);
        addPicture(MapPainter::render(art, maze, cells, std::max(1, qRound(cell * pixelsPerCentimetre)),
                                      Qt::white, MapPainter::Reader::Pupil),
                   cell * cells.size.width);
        addLegend(art);
    }

    void addQuestions(const Worksheet& sheet) {
        startPart(tr("Questions"));
        addParagraph(tr("Name:") + u' ' + QString(40, u'_'));
        QTextTable& table = addTable(
            {{tr("Room"), 10}, {tr("Question"), 52}, {tr("Your answer"), 27}, {tr("Points"), 11}}, 9);
        for (const Worksheet::Item& item : sheet.items) {
            addRow(table, {numberOf(item.room), toQString(item.question), {}, QString::number(item.points)});
        }
        cursor_.movePosition(QTextCursor::End);
    }

    void addKey(const Worksheet& sheet) {
        startPart(tr("Answer key"));
        QTextTable& table = addTable({{tr("Room"), 10}, {tr("Question"), 52}, {tr("Answer"), 38}}, 3);
        for (const Worksheet::Item& item : sheet.items) {
            QStringList answers;
            for (const std::string& answer : item.answers) {
                answers << toQString(answer);
            }
            addRow(table, {numberOf(item.room), toQString(item.question),
                           answers.join(tr(" or ")) + (item.isDrawn ? " *" : "")});
        }
        cursor_.movePosition(QTextCursor::End);
        if (std::ranges::any_of(sheet.items, &Worksheet::Item::isDrawn)) {
            addParagraph(
                tr("* With the numbers of the question sheet. On the computer, each game has others."));
        }
        addParagraph(tr("The way out"), 13, QFont::Bold);
        addParagraph(toQString(sheet.verdict));
        QStringList steps;
        for (const Worksheet::Step& step : sheet.walk) {
            const QString way =
                tr("%1 to %2").arg(toQString(maze::challenge::nameOf(step.wall)), numberOf(step.room));
            steps << (step.secret.empty() ? way : tr("%1 (take: %2)").arg(way, toQString(step.secret)));
        }
        if (!steps.isEmpty()) {
            addParagraph(tr("From room 1: %1.").arg(steps.join(QStringLiteral(", "))));
        }
    }

private:
    struct Heading {
        QString text;
        double percent;
    };

    static QString numberOf(maze::challenge::RoomNumber room) {
        return QString::number(static_cast<int>(room));
    }

    static QTextCharFormat lettering(double points = 11, QFont::Weight weight = QFont::Normal) {
        QTextCharFormat format;
        format.setFontPointSize(points);
        format.setFontWeight(weight);
        format.setForeground(Qt::black);
        return format;
    }

    void startBlock(Qt::Alignment alignment = Qt::AlignLeft) {
        QTextBlockFormat format;
        format.setAlignment(alignment);
        format.setTopMargin(8);
        cursor_.insertBlock(format);
    }

    void addParagraph(const QString& text, double points = 11, QFont::Weight weight = QFont::Normal) {
        startBlock();
        cursor_.insertText(text, lettering(points, weight));
    }

    void startPart(const QString& name) {
        if (!document_.isEmpty()) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            cursor_.insertBlock(format);
        }
        cursor_.insertText(title_, lettering(20, QFont::Bold));
        addParagraph(name, 13, QFont::Bold);
    }

    void addPicture(const QImage& image, double centimetres) {
        QTextImageFormat format;
        format.setName(QStringLiteral("picture%1").arg(++pictures_));
        // A document measures in the pixels of the screen, wherever it is printed.
        format.setWidth(centimetres / 2.54 * QGuiApplication::primaryScreen()->logicalDotsPerInch());
        format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
        document_.addResource(QTextDocument::ImageResource, QUrl(format.name()), image);
        cursor_.insertImage(format);
    }

    void addLegend(MazeArt& art) {
        const std::vector<std::pair<std::string, QString>> entries{
            {"mark-entrance", tr("Entrance")},
            {"mark-exit", tr("Exit")},
            {"mark-word", tr("Question")},
            {"mark-number", tr("Sum")},
            {"passage-closed", tr("Door: answer to open it")},
            {"mark-lock", tr("Locked: find the key")},
            {"chest-closed", tr("Chest")},
            {"passage-one-way", tr("No way back")}};
        constexpr int columns = 3;
        QTextTableFormat format;
        format.setBorder(0);
        format.setTopMargin(12);
        format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
        const QTextTable* const table = cursor_.insertTable(3, columns, format);
        for (int place = 0; const auto& [picture, meaning] : entries) {
            cursor_ = table->cellAt(place / columns, place % columns).firstCursorPosition();
            addPicture(art.picture(picture, 128, nullptr), 0.75);
            cursor_.insertText(u' ' + meaning, lettering(10));
            ++place;
        }
        cursor_.movePosition(QTextCursor::End);
    }

    QTextTable& addTable(const std::vector<Heading>& headings, double padding) {
        QTextTableFormat format;
        format.setBorder(0.5);
        format.setBorderBrush(Qt::gray);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setCellSpacing(0);
        format.setTopMargin(10);
        format.setHeaderRowCount(1);
        format.setCellPadding(padding);
        format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
        QList<QTextLength> widths;
        for (const Heading& heading : headings) {
            widths << QTextLength(QTextLength::PercentageLength, heading.percent);
        }
        format.setColumnWidthConstraints(widths);
        QTextTable& table = *cursor_.insertTable(1, static_cast<int>(headings.size()), format);
        for (int column = 0; const Heading& heading : headings) {
            table.cellAt(0, column++)
                .firstCursorPosition()
                .insertText(heading.text, lettering(9, QFont::Bold));
        }
        return table;
    }

    static void addRow(QTextTable& table, const QStringList& cells) {
        table.appendRows(1);
        for (int column = 0; const QString& cell : cells) {
            table.cellAt(table.rows() - 1, column++).firstCursorPosition().insertText(cell, lettering());
        }
    }

    QTextDocument& document_;
    QTextCursor cursor_;
    QString title_;
    int pictures_ = 0;
};

} // namespace

void Handout::print(const maze::challenge::Level& level, MazeArt& art, QPagedPaintDevice& device) const {
    QTextDocument document;
    Pages pages(document, title);
    if (hasMap) {
        // The document leaves 2 cm all round, and the title and the legend need their share.
        const QSizeF paper = device.pageLayout().paintRect(QPageLayout::Millimeter).size() / 10;
        pages.addMap(level.maze(), art, paper - QSizeF(4.5, 11));
    }
    const Worksheet sheet = worksheetOf(level, solution);
    if (hasQuestions) {
        pages.addQuestions(sheet);
    }
    if (hasKey) {
        pages.addKey(sheet);
    }
    document.print(&device);
}

QByteArray Handout::pdfOf(const maze::challenge::Level& level, MazeArt& art) const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator(QCoreApplication::applicationName());
    writer.setResolution(300);
    const bool isAmerican = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    writer.setPageSize(QPageSize(isAmerican ? QPageSize::Letter : QPageSize::A4));
    print(level, art, writer);
    return buffer.data();
}

} // namespace editor::challenge
