package dev.boxwood.builder.internal.write;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.attribute.PosixFilePermission.GROUP_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.HashSet;
import java.util.Set;

/** Who may use a file. */
final class FileAccess {
  private FileAccess() {}

  /**
   * Gives a new file the permissions of an old one, and its group and owner where that is allowed.
   */
  static void copy(Path from, Path to) throws IOException {
    var view = Files.getFileAttributeView(to, PosixFileAttributeView.class, NOFOLLOW_LINKS);
    if (view == null || !Files.exists(from)) {
      return;
    }
    PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
    PosixFileAttributes fresh = view.readAttributes();
    Set<PosixFilePermission> permissions = new HashSet<>(old.permissions());
    // Some file systems have fixed attributes, and refuse to set even those.
    try {
      if (!old.group().equals(fresh.group())) {
        view.setGroup(old.group());
      }
    } catch (FileSystemException notAMember) {
      // The writer's own group must not inherit what the old one was allowed.
      permissions.removeAll(Set.of(GROUP_WRITE, GROUP_EXECUTE));
      if (!permissions.contains(OTHERS_READ)) {
        permissions.remove(GROUP_READ);
      }
    }
    if (!permissions.equals(fresh.permissions())) {
      view.setPermissions(permissions);
    }
    try {
      if (!old.owner().equals(fresh.owner())) {
        view.setOwner(old.owner());
      }
    } catch (FileSystemException notRoot) {
      // Only root may give a file away.
    }
  }
}
