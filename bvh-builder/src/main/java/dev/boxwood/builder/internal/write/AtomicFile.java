package dev.boxwood.builder.internal.write;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Replaces a file whole or not at all: writes beside it, syncs and renames. Whoever has the old
 * file open keeps it.
 */
public final class AtomicFile {
  private static final int MAX_LINKS = 40;
  private static final String TEMPORARY_PREFIX = ".boxwood-";
  private static final String TEMPORARY_SUFFIX = ".tmp";

  /** Temporary files to delete if the program stops. Also the lock for the field below. */
  private static final Set<Path> UNFINISHED = new HashSet<>();

  private static boolean stopping;

  /** Writes a file's bytes. */
  public interface Content {
    void writeTo(FileChannel channel) throws IOException;
  }

  private AtomicFile() {}

  /** Refuses a target that is an input, under any name or link. */
  public static void refuseInput(Path target, Path input) throws IOException {
    if (Files.exists(target) && Files.exists(input) && Files.isSameFile(target, input)) {
      throw new FileSystemException(target.toString(), null, "the output would replace the input");
    }
  }

  /** Refuses a target that plainly cannot be written, so that no long work is wasted on it. */
  public static void checkTarget(Path target) throws IOException {
    checkTargetInNewFolder(target);
    if (!isStream(target) && !Files.isDirectory(followLinks(target).resolveSibling("."))) {
      throw new NoSuchFileException(target.toString(), null, "its folder does not exist");
    }
  }

  /** Refuses a target that could not be written even after {@link #createFolder}. */
  public static void checkTargetInNewFolder(Path target) throws IOException {
    if (Files.isDirectory(target)) {
      throw new FileSystemException(target.toString(), null, "is a folder");
    }
    for (Path above = target.getParent(); above != null; above = above.getParent()) {
      if (Files.isRegularFile(above)) {
        throw new FileSystemException(target.toString(), null, above + " is not a folder");
      }
    }
  }

  /** Makes the folder that a target is to lie in. */
  public static void createFolder(Path target) throws IOException {
    Path folder = target.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
  }

  /**
   * Writes a file. A symbolic link is written through, a replaced file keeps its owner, group and
   * permissions, and a device or pipe is written in place.
   */
  public static void write(Path target, Content content) throws IOException {
    checkTarget(target);
    try {
      if (isStream(target)) {
        try (FileChannel channel = FileChannel.open(target, WRITE)) {
          content.writeTo(channel);
        }
      } else {
        replace(followLinks(target), content);
      }
    } catch (ClosedByInterruptException e) {
      throw new InterruptedIOException("interrupted");
    } catch (IOException e) {
      throw naming(target, e);
    }
  }

  private static boolean isStream(Path target) {
    return Files.exists(target) && !Files.isRegularFile(target);
  }

  /** Unlike {@link Path#toRealPath}, also follows a link to a file that is yet to be made. */
  private static Path followLinks(Path target) throws IOException {
    Path file = target.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(file); links++) {
      if (links == MAX_LINKS) {
        throw new FileSystemException(target.toString(), null, "is a loop of symbolic links");
      }
      file = file.resolveSibling(Files.readSymbolicLink(file));
    }
    return file;
  }

  private static void replace(Path file, Content content) throws IOException {
    String unique = Long.toUnsignedString(ThreadLocalRandom.current().nextLong(), 36);
    Path temporary = file.resolveSibling(TEMPORARY_PREFIX + unique + TEMPORARY_SUFFIX);
    Leftovers.sweep(file.resolveSibling("."), TEMPORARY_PREFIX + "*" + TEMPORARY_SUFFIX);
    FileChannel channel = create(temporary);
    try {
      try (channel) {
        FileAccess.copy(file, temporary);
        content.writeTo(channel);
        // The content may have closed the channel, with a stream that it wrapped around it.
        try (FileChannel open = channel.isOpen() ? channel : FileChannel.open(temporary, WRITE)) {
          open.force(true);
        }
      }
      Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
      syncFolder(file);
    } finally {
      synchronized (UNFINISHED) {
        UNFINISHED.remove(temporary);
        deleteQuietly(temporary);
      }
    }
  }

  private static FileChannel create(Path temporary) throws IOException {
    synchronized (UNFINISHED) {
      if (stopping) {
        throw new IOException("the program is stopping");
      }
      FileChannel channel = FileChannel.open(temporary, CREATE_NEW, WRITE);
      UNFINISHED.add(temporary);
      return channel;
    }
  }

  /** Until its folder is on the disk, a power cut can undo a rename. */
  private static void syncFolder(Path file) {
    try (FileChannel folder = FileChannel.open(file.resolveSibling("."))) {
      folder.force(true);
    } catch (IOException e) {
      // Windows and some file systems cannot do this, and the file is in place all the same.
    }
  }

  /** Deletes what is being written and refuses to write more, for a program that is stopping. */
  public static void abandonAll() {
    synchronized (UNFINISHED) {
      stopping = true;
      UNFINISHED.forEach(AtomicFile::deleteQuietly);
    }
  }

  private static void deleteQuietly(Path temporary) {
    try {
      Files.deleteIfExists(temporary);
    } catch (IOException e) {
      // The failure that left the file behind is the one to report.
    }
  }

  /** Names the target in a failure to write it. A failure of the content's own passes as it is. */
  private static IOException naming(Path target, IOException failure) {
    String reason;
    if (failure instanceof FileSystemException e
        && (target.toString().equals(e.getFile())
            || String.valueOf(e.getFile()).contains(TEMPORARY_PREFIX))) {
      reason = e instanceof AccessDeniedException ? "permission denied" : e.getReason();
    } else if (failure.getClass() == IOException.class) {
      // How a channel reports a full disk.
      reason = failure.getMessage();
    } else {
      return failure;
    }
    IOException named =
        new FileSystemException(
            target.toString(), null, Objects.requireNonNullElse(reason, "cannot be written"));
    named.initCause(failure);
    return named;
  }
}
