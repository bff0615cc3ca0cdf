package dev.boxwood.runtime.internal.file;

import dev.boxwood.proto.FileLayout;
import dev.boxwood.proto.Header;
import dev.boxwood.runtime.BvhFileException;
import dev.boxwood.runtime.BvhFileException.Reason;
import dev.boxwood.runtime.OpenMode;
import dev.boxwood.runtime.internal.Gate;
import dev.boxwood.runtime.internal.Lease;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Gets a file into memory, mapped or copied, with the checks that its mode asks for. */
public final class MeshLoader {
  private static final int COPY_BYTES = 1 << 24;

  private MeshLoader() {}

  public static BakedMesh open(Path path, OpenMode mode) throws IOException {
    String name = path.toString();
    BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      String kind = attributes.isDirectory() ? "it is a folder" : "it is not a regular file";
      throw new BvhFileException(name, Reason.FOREIGN, kind);
    }
    if (!path.getFileSystem().equals(FileSystems.getDefault())) {
      return open(name, Files.readAllBytes(path));
    }
    try (FileChannel channel = FileChannel.open(path)) {
      return load(name, new ByteSource.OfChannel(channel, channel.size()), mode);
    } catch (EOFException e) {
      throw new BvhFileException(name, Reason.TRUNCATED, "it shrank while it was being read");
    }
  }

  public static BakedMesh open(String name, byte[] bytes) throws IOException {
    return load(name, new ByteSource.OfSegment(MemorySegment.ofArray(bytes)), OpenMode.COPY);
  }

  /** Returns a file's header, and with {@code whole} checks the rest, all without mapping it. */
  public static Header inspect(Path path, boolean whole) throws IOException {
    try (FileChannel channel = FileChannel.open(path)) {
      ByteSource source = new ByteSource.OfChannel(channel, channel.size());
      Header header = HeaderReader.read(path.toString(), source);
      if (whole) {
        FileScan.check(path.toString(), source, header);
      }
      return header;
    }
  }

  private static BakedMesh load(String name, ByteSource source, OpenMode mode) throws IOException {
    Header header = HeaderReader.read(name, source);
    FileChannel mapped =
        mode != OpenMode.COPY && source instanceof ByteSource.OfChannel file
            ? file.channel()
            : null;
    Gate gate = new Gate(name);
    Lease lease = mapped != null ? Lease.ofMapping(gate) : Lease.ofMemory(gate, source.size());
    boolean loaded = false;
    try {
      MemorySegment segment;
      if (mapped != null) {
        segment = mapped.map(FileChannel.MapMode.READ_ONLY, 0, source.size(), lease.arena);
      } else {
        segment = copy(source, lease.arena);
        // What gets checked is the copy, as the original may have changed since.
        source = new ByteSource.OfSegment(segment);
        header = HeaderReader.read(name, source);
      }
      BakedMesh mesh = new BakedMesh(name, header, segment, gate, lease);
      if (mode != OpenMode.UNCHECKED) {
        FileScan.check(name, source, header);
        mesh.attributes.names();
      }
      loaded = true;
      return mesh;
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } finally {
      if (!loaded) {
        lease.free();
      }
    }
  }

  private static MemorySegment copy(ByteSource source, Arena arena) throws IOException {
    MemorySegment segment = arena.allocate(source.size(), FileLayout.ALIGNMENT);
    for (long at = 0; at < source.size(); at += COPY_BYTES) {
      source.read(at, segment.asSlice(at, Math.min(COPY_BYTES, source.size() - at)).asByteBuffer());
    }
    return segment;
  }
}
