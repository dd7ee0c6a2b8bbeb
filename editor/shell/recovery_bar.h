#pragma once

#include "editor/document/recovery.h"
#include "editor/widgets/notice_bar.h"

namespace editor {

class Workspace;

/// Offers the levels that were open when an editor crashed. Until it is answered, they stay on offer.
class RecoveryBar : public NoticeBar {
    Q_OBJECT

public:
    RecoveryBar(Workspace& workspace, QWidget* parent);
    ~RecoveryBar() override;

    void offer();

private:
    void restore();
    void askToDiscard();
    void showOffer();

    Workspace& workspace_;
    std::vector<Recovery::Leftover> leftovers_;
};

} // namespace editor
