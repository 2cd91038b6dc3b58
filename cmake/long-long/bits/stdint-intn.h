/* Stands in for glibc's header, to make int64_t a long long, as it is on macOS. See scripts/test-portability. */
#pragma once
typedef signed char int8_t;
typedef signed short int16_t;
typedef signed int int32_t;
typedef signed long long int64_t;
