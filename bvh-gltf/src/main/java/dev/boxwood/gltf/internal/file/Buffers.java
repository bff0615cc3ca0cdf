package dev.boxwood.gltf.internal.file;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.boxwood.builder.MeshSource;
import dev.boxwood.gltf.internal.meshopt.Meshopt;
import dev.boxwood.gltf.internal.meshopt.MeshoptException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An asset's buffers and their views. Each is loaded or decoded once, when geometry needs it. */
final class Buffers {
  private final Path asset;
  private final Json buffers;
  private final Json views;
  private final byte @Nullable [] binaryChunk;
  private final Map<Path, byte[]> files = new HashMap<>();
  private final Map<Integer, ByteBuffer> loadedBuffers = new HashMap<>();
  private final Map<Integer, ByteBuffer> loadedViews = new HashMap<>();
  private long bytesLoaded;
  private long bytesDecoded;

  Buffers(Path asset, Json root, byte @Nullable [] binaryChunk) {
    this.asset = asset;
    this.binaryChunk = binaryChunk;
    buffers = root.get("buffers");
    views = root.get("bufferViews");
    bytesLoaded = binaryChunk == null ? 0 : binaryChunk.length;
  }

  /** Makes the mesh depend on each buffer's file that is there to be read. */
  static void noteFiles(Json root, MeshSource source) throws IOException {
    Set<Path> noted = new HashSet<>();
    for (Json buffer : root.get("buffers").items()) {
      Json uri = buffer.get("uri");
      if (uri.isText() && !Uris.isData(uri.text())) {
        try {
          Path file = Uris.file(uri, source.path());
          if (noted.add(file)) {
            source.dependOn(file);
          }
        } catch (GltfException e) {
          // It is refused when it is loaded, which a buffer of images never is.
        }
      }
    }
  }

  long bytesLoaded() {
    return bytesLoaded;
  }

  /** Returns the content of the view with this index, in little-endian order. */
  ByteBuffer view(Json index) throws IOException {
    int number = index.indexIn(views);
    ByteBuffer content = loadedViews.get(number);
    if (content == null) {
      Json meshopt = Extensions.meshopt(views.at(number));
      content = meshopt.exists() ? decode(meshopt) : range(views.at(number));
      loadedViews.put(number, content.order(LITTLE_ENDIAN));
    }
    return content;
  }

  /** Keeps a small file from having the same compressed bytes decoded over and over. */
  void chargeDecoding(Json where, int compressedBytes) {
    bytesDecoded += compressedBytes;
    if (bytesDecoded > 4 * bytesLoaded) {
      throw where.fault("shares its compressed bytes with too many others");
    }
  }

  private ByteBuffer decode(Json meshopt) throws IOException {
    ByteBuffer compressed = range(meshopt);
    chargeDecoding(meshopt, compressed.limit());
    try {
      return Meshopt.decode(
          compressed,
          meshopt.get("count").count(),
          meshopt.get("byteStride").count(),
          meshopt.get("mode").text(),
          meshopt.get("filter").text("NONE"));
    } catch (MeshoptException e) {
      throw meshopt.fault(e.predicate);
    }
  }

  private ByteBuffer range(Json range) throws IOException {
    int number = range.get("buffer").indexIn(buffers);
    ByteBuffer buffer = loadedBuffers.get(number);
    if (buffer == null) {
      buffer = load(number);
      loadedBuffers.put(number, buffer);
    }
    int offset = range.get("byteOffset").count(0);
    int length = range.get("byteLength").count();
    if (length > buffer.limit() - offset) {
      throw range.fault(
          "ends at byte " + ((long) offset + length) + " of a buffer of " + buffer.limit());
    }
    return buffer.slice(offset, length);
  }

  private ByteBuffer load(int number) throws IOException {
    Json buffer = buffers.at(number);
    Json uri = buffer.get("uri");
    byte[] bytes;
    if (!uri.exists() && number == 0 && binaryChunk != null) {
      bytes = binaryChunk;
    } else if (Uris.isData(uri.text())) {
      bytes = Uris.data(uri);
      bytesLoaded += bytes.length;
    } else {
      bytes = file(uri);
    }
    Json length = buffer.get("byteLength");
    if (length.count() > bytes.length) {
      throw length.fault("is " + length.count() + ", but there are " + bytes.length + " bytes");
    }
    return ByteBuffer.wrap(bytes);
  }

  private byte[] file(Json uri) throws IOException {
    Path file = Uris.file(uri, asset);
    byte[] bytes = files.get(file);
    if (bytes == null) {
      if (Files.size(file) > Container.MAX_BYTES) {
        throw uri.fault("names a file of more than 2 GiB, which is the limit");
      }
      bytes = Files.readAllBytes(file);
      files.put(file, bytes);
      bytesLoaded += bytes.length;
    }
    return bytes;
  }
}
