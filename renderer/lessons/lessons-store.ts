import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { LessonId } from '@shared/contracts/lessons/catalogue'
import { useNavigation } from '../shell/navigation-store'

/** Which lesson is open, and how it is shown. */
export const useLessons = defineStore('lessons', () => {
  const navigation = useNavigation()
  /** None while the list is shown. */
  const current = shallowRef<LessonId>()
  const wantsPresenting = shallowRef(false)
  const presenting = computed({
    get: () => wantsPresenting.value && navigation.view === 'lessons' && current.value !== undefined,
    set: (wanted) => (wantsPresenting.value = wanted),
  })

  function open(lesson?: LessonId): void {
    wantsPresenting.value = presenting.value
    current.value = lesson
    navigation.view = 'lessons'
  }

  return { current, presenting, open }
})
