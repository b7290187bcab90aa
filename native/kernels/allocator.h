#pragma once

namespace m2t {

// On Linux, makes LibTorch reuse large blocks of CPU memory. The system's allocator gives them back
// after each training step, and faulting them in again would take a tenth of the next.
void cacheLargeBlocks();

// Gives back the blocks that are not in use.
void releaseCachedBlocks();

}  // namespace m2t
