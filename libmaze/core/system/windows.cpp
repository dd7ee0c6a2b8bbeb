#ifdef _WIN32

#include "libmaze/core/files.h"
#include "libmaze/core/system/system.h"

#include <fmt/xchar.h>
#include <io.h>
#include <windows.h>

#include <cerrno>
#include <functional>
#include <thread>

namespace fs = std::filesystem;

namespace maze {
namespace {

struct CloseSystemHandle {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseSystemHandle>;

/// A handle that asks about a file or folder, and is in no other program's way.
Handle openToAsk(const fs::path& path) {
    HANDLE handle = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

bool hasAttribute(const fs::path& path, DWORD attribute) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

/// Whether another program's handle keeps the file from being removed or replaced.
bool isHeldOpen(const fs::path& path) {
    HANDLE handle = CreateFileW(path.c_str(), DELETE | GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(handle);
    return false;
}

std::error_code errorFor(DWORD code, const fs::path& path) {
    if (code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION ||
        (code == ERROR_ACCESS_DENIED && isHeldOpen(path))) {
        return std::make_error_code(std::errc::device_or_resource_busy);
    }
    // Unless long paths are switched on, Windows reports them as missing.
    if (code == ERROR_FILENAME_EXCED_RANGE ||
        (code == ERROR_PATH_NOT_FOUND && absolutePathOf(path).native().size() >= MAX_PATH)) {
        return std::make_error_code(std::errc::filename_too_long);
    }
    return {static_cast<int>(code), std::system_category()};
}

/// Virus scanners and indexers open each new file for a moment.
std::error_code retryWhileBusy(const std::function<std::error_code()>& attempt) {
    constexpr int retries = 20;
    constexpr std::chrono::milliseconds pause(50);
    std::error_code error = attempt();
    // A holder may let go between our failure and our asking why, so any refusal gets a second try.
    for (int retry = 0; retry < retries && error; ++retry) {
        if (error != std::errc::device_or_resource_busy &&
            (retry > 0 || error != std::errc::permission_denied)) {
            break;
        }
        std::this_thread::sleep_for(pause);
        error = attempt();
    }
    return error;
}

std::optional<fs::path> finalPathOf(const fs::path& path) {
    const Handle handle = openToAsk(path);
    std::wstring name(handle ? GetFinalPathNameByHandleW(handle.get(), nullptr, 0, 0) : 0, L'\0');
    if (name.empty()) {
        return std::nullopt;
    }
    name.resize(GetFinalPathNameByHandleW(handle.get(), name.data(), static_cast<DWORD>(name.size()), 0));
    constexpr std::wstring_view share = LR"(\\?\UNC\)";
    constexpr std::wstring_view drive = LR"(\\?\)";
    if (name.starts_with(share)) {
        return LR"(\\)" + name.substr(share.size());
    }
    return name.starts_with(drive) ? std::optional<fs::path>(name.substr(drive.size())) : std::nullopt;
}

} // namespace

/// A mutex that is named after the folder. Windows frees it when its owner is killed.
struct FolderLock::Hold {
    Handle mutex;
};

FolderLock::FolderLock(const fs::path& folder) : hold_(std::make_unique<Hold>()) {
    // A folder has many spellings, but one number.
    const Handle opened = openToAsk(folder.empty() ? "." : folder);
    BY_HANDLE_FILE_INFORMATION identity{};
    if (!opened || GetFileInformationByHandle(opened.get(), &identity) == 0) {
        return;
    }
    const std::wstring name =
        fmt::format(LR"(Global\Mazewright-{:x}-{:x}-{:x})", identity.dwVolumeSerialNumber,
                    identity.nFileIndexHigh, identity.nFileIndexLow);
    // For all users of the computer, who may share the folder.
    SECURITY_DESCRIPTOR everyone{};
    InitializeSecurityDescriptor(&everyone, SECURITY_DESCRIPTOR_REVISION);
    SetSecurityDescriptorDacl(&everyone, TRUE, nullptr, FALSE);
    SECURITY_ATTRIBUTES attributes{sizeof(SECURITY_ATTRIBUTES), &everyone, FALSE};
    hold_->mutex.reset(CreateMutexW(&attributes, FALSE, name.c_str()));
    if (hold_->mutex) {
        WaitForSingleObject(hold_->mutex.get(), INFINITE);
    }
}

FolderLock::~FolderLock() {
    if (hold_->mutex) {
        ReleaseMutex(hold_->mutex.get());
    }
}

void FolderLock::flush() const {
    // `renameEntry` has written through.
}

// The standard's conversions throw at what is not Unicode, and names can come from anywhere.
std::string utf8Of(const fs::path& path) {
    const std::wstring& wide = path.native();
    std::string text(3 * wide.size(), '\0');
    text.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                            static_cast<int>(text.size()), nullptr, nullptr)));
    return text;
}

fs::path pathFromUtf8(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    wide.resize(static_cast<std::size_t>(MultiByteToWideChar(
        CP_UTF8, 0, text.data(), static_cast<int>(text.size()), wide.data(), static_cast<int>(wide.size()))));
    return wide;
}

std::FILE* openStream(const fs::path& path, const char* mode, std::error_code& error) {
    // The old C library that MinGW uses does not know "x". The folder's lock does its work.
    std::wstring wideMode = pathFromUtf8(mode).native();
    std::erase(wideMode, L'x');
    std::FILE* file = nullptr;
    error = retryWhileBusy([&] {
        _doserrno = 0;
        file = _wfopen(path.c_str(), wideMode.c_str());
        if (file != nullptr) {
            return std::error_code();
        }
        const std::error_code usual(errno, std::generic_category());
        const std::error_code exact = errorFor(_doserrno, path);
        return exact.category() == std::generic_category() ? exact : usual;
    });
    return file;
}

std::error_code renameEntry(const fs::path& from, const fs::path& to) {
    return retryWhileBusy([&] {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) {
            return std::error_code();
        }
        return errorFor(GetLastError(), to);
    });
}

std::error_code removeEntry(const fs::path& path) {
    return retryWhileBusy([&] {
        const BOOL removed = hasAttribute(path, FILE_ATTRIBUTE_DIRECTORY) ? RemoveDirectoryW(path.c_str())
                                                                          : DeleteFileW(path.c_str());
        const DWORD code = GetLastError();
        if (removed != 0 || code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND ||
            code == ERROR_INVALID_NAME) {
            return std::error_code();
        }
        return errorFor(code, path);
    });
}

bool flushToDisk(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

void copyPermissions(const fs::path& from, const fs::path& to) {
    DWORD size = 0;
    GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<std::byte> descriptor(size);
    if (size > 0 &&
        GetFileSecurityW(from.c_str(), DACL_SECURITY_INFORMATION, descriptor.data(), size, &size) != 0) {
        SetFileSecurityW(to.c_str(), DACL_SECURITY_INFORMATION, descriptor.data());
    }
}

bool existsInThisCase(const fs::path& path) {
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW(path.c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) {
        return false;
    }
    FindClose(search);
    return path.filename().native() == found.cFileName;
}

// MinGW's standard library knows no links, and takes a network path for one on the current drive.

bool isLink(const fs::path& path) {
    if (!hasAttribute(path, FILE_ATTRIBUTE_REPARSE_POINT)) {
        return false;
    }
    // Files in OneDrive are reparse points too, but lead nowhere else.
    const fs::path whole = absolutePathOf(path);
    return realPathOf(whole).parent_path() != realPathOf(whole.parent_path()) ||
           lstrcmpiW(realPathOf(whole).filename().c_str(), whole.filename().c_str()) != 0;
}

fs::path linkTarget(fs::path path) {
    return isLink(path) ? realPathOf(path) : std::move(path);
}

fs::path absolutePathOf(const fs::path& path) {
    std::wstring whole(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    whole.resize(GetFullPathNameW(path.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
    return whole;
}

fs::path realPathOf(const fs::path& path) {
    const fs::path whole = absolutePathOf(path);
    if (const auto real = finalPathOf(whole)) {
        return *real;
    }
    return whole.has_relative_path() ? realPathOf(whole.parent_path()) / whole.filename() : whole;
}

} // namespace maze

#endif
