/* Stands in for glibc's header, to make uint64_t a long long, as it is on macOS. See scripts/test-portability. */
#pragma once
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned int uint32_t;
typedef unsigned long long uint64_t;
