package dev.boxwood.builder.internal.write;

import dev.boxwood.builder.Progress;
import dev.boxwood.proto.FileCodec;
import dev.boxwood.proto.FileLayout;
import dev.boxwood.proto.Header;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ForkJoinTask;
import java.util.zip.CRC32C;

/** Writes a file's records in order, while other threads encode the slabs that come next. */
public final class RecordStream {
  /** Enough to keep a thread busy, and few enough to stay in its cache. */
  private static final int SLABS_A_THREAD = 3;

  private static final int MAX_SLABS = 32;

  /** Takes a file's bytes in order. */
  public interface Sink {
    /** Takes all that remains in a buffer. */
    void write(ByteBuffer bytes) throws IOException;
  }

  private final Sink sink;
  private final Progress progress;
  private final Header header;
  private final CRC32C checksum = new CRC32C();
  private long written;

  RecordStream(Sink sink, Progress progress, Header header) {
    this.sink = sink;
    this.progress = progress;
    this.header = header;
  }

  void write(List<Section> sections) throws IOException {
    emit(ByteBuffer.wrap(FileCodec.opening(header)));
    for (Section section : sections) {
      write(section);
    }
    emit(ByteBuffer.wrap(FileCodec.closing(checksum)));
  }

  private void write(Section section) throws IOException {
    int chunkBytes = 1 << FileLayout.chunkShift(section.field(), header.getChunkShift());
    int slabBytes = Section.slabBytes(header.getChunkShift());
    long length = section.length();
    Queue<ForkJoinTask<ByteBuffer>> encoding = new ArrayDeque<>();
    int slabs = Math.min(MAX_SLABS, SLABS_A_THREAD * ForkJoinTask.getPool().getParallelism());
    long ahead = 0;
    for (; ahead < length && encoding.size() < slabs; ahead += slabBytes) {
      encoding.add(fork(section, ahead, ByteBuffer.allocate((int) Math.min(slabBytes, length))));
    }
    for (long from = 0; from < length; from += slabBytes) {
      if (from % chunkBytes == 0) {
        long framing =
            from == 0 ? FileLayout.sectionStart(written) - written : FileLayout.CHUNK_GAP;
        int chunk = (int) Math.min(chunkBytes, length - from);
        emit(ByteBuffer.wrap(FileLayout.framing((int) framing, section.field(), chunk)));
      }
      ByteBuffer slab = encoding.remove().join();
      emit(slab);
      if (ahead < length) {
        encoding.add(fork(section, ahead, slab));
        ahead += slabBytes;
      }
    }
  }

  private static ForkJoinTask<ByteBuffer> fork(Section section, long from, ByteBuffer slab) {
    slab.clear().limit((int) Math.min(slab.capacity(), section.length() - from));
    slab.order(ByteOrder.LITTLE_ENDIAN);
    return ForkJoinTask.adapt(() -> section.encoder().encode(from, slab), slab).fork();
  }

  private void emit(ByteBuffer bytes) throws IOException {
    written += bytes.remaining();
    checksum.update(bytes.duplicate());
    sink.write(bytes);
    progress.report("Writing", written, header.getFileBytes());
  }
}
