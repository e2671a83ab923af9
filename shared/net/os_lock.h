// A lock between processes, on a folder. The caller releases it.
#pragma once

// Waits for the lock. Where the folder cannot be opened, the caller's next step there will say why.
int folder_lock(const char *folder);
void folder_unlock(int lock);
